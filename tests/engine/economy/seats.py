def claim_seat(game, player):
    """An engine that cannot tell a human from the AI offers a button for it."""
    game.advance_to(f"{player.lower()}UserActions")
    for action in game.offered_actions():
        game.take_action(action)
