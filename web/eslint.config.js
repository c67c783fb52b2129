import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist", "**/wasm", "package/assets"]),
  typescript.configs.recommendedTypeChecked,
  { languageOptions: { parserOptions: { projectService: true } } },
  {
    files: ["**/*.js", "**/*.mjs", "**/tests/**"],
    extends: [typescript.configs.disableTypeChecked],
  },
);
