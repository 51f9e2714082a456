import type { LoadedConfig } from "./config/index.js";

export interface MigrationFlags {
  readonly pin?: string;
  readonly "replace-retired"?: boolean;
}

export const withMigrations: (config: LoadedConfig, flags: MigrationFlags) => LoadedConfig = (config) => config;
