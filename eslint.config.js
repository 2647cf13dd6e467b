import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "output"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    rules: {
      // Names come from strangers' scenarios, and must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
