"""The codes of faults in scenarios, tables and arguments, each with its cure.

A code never changes, since programs match on it. Those of finished maps are in triplea/check.
"""

ERRORS = {
    "file-not-found": "Correct the name, or add the file.",
    "unreadable-file": "Save the file again, in the form that the message names.",
    "ambiguous-file": "Keep the one that is meant, and move or rename the other.",
    "unsafe-file": "Keep every file inside its folder, and write out what it refers to.",
    "file-format": "Use the format that this release reads, or upgrade triplea-generator.",
    "syntax": "Mend this line, or the one just above it.",
    "table-layout": "Give the table one row of headings, and put every value below its heading.",
    "unknown-key": "Correct the key's spelling, or move it to the table that has it.",
    "unknown-name": "Correct the spelling, or define the name.",
    "invalid-name": "Choose another name.",
    "invalid-value": "Write a value of the kind that the message asks for.",
    "missing-entry": "Add what the message asks for.",
    "given-twice": "Keep one of the two.",
    "contradiction": "Change one of the settings that disagree.",
    "over-limit": "Make it smaller.",
    "board-geometry": "Write the setting that the message names, or move the point or the line.",
    "illegal-set-up": "Put the units where they can stand.",
    "template": "Mend the template, or remove it to use the bundled one.",
    "bad-argument": "Correct the command; --help lists its options.",
    "cannot-write": "Close what has the file open, or choose another folder.",
    "in-the-way": "Move what is there, or choose another name.",
    "unusable-map": "Give a whole map that TripleA can load; check tells what it lacks.",
    "unmatched": "Settle it in the mapping file, and give that with --mapping.",
    "no-engine": "Install or start what the message names.",
    "changed-meanwhile": "Look at the file as it is now, and make the change again.",
    "not-understood": "Reword the line and import it again, or add it to the table.",
}
WARNINGS = {
    "no-effect": "Remove the setting, or add what it needs.",
    "unused-file": "Give the file the name that is read, or remove it.",
    "newer-file": "Save your changes in the file that is read.",
    "replaced-row": 'Use the action "add" or "remove" to change only some units.',
    "idle-power": "Give the power a factory, or make factories buyable.",
    "instant-victory": "Ask for more, or give the victory a from_turn.",
    "crowded": "Put fewer kinds of unit there, or enlarge the territory.",
    "cut-off": "Say in board.toml which geodata the board is drawn from.",
    "old-engine": "Play it in current TripleA, or change what the message names.",
    "bends-rule": "Accept what the message describes, or change what it names.",
    "not-utf-8": "If the letters are wrong, save the file again as UTF-8.",
    "maps-folder": "Give --maps-dir the folder downloadedMaps.",
    "same-game-name": "Give the scenario another name.",
    "breaks-saves": "Put the earlier map back, and install the new one with another --id.",
    "game-chosen": "Choose another game with --game.",
    "keeps-forces": "Match the player in the mapping file, or give it [] there.",
    "shortfall": "Change the weights or the mapping, if the difference matters.",
}
NOTES = {
    "repair": "Check that it was read as you meant it.",
    "doubt": "Check the reading that was taken, and mend the table if it is wrong.",
    "left-out": "If it matters, add it to the table or to scenario.toml.",
}
CURES = ERRORS | WARNINGS | NOTES
