// The keys and types of the settings of OpenCode 1.19.5.
// Written by `npm run tables`. Do not edit it.
import type { ShapeTable } from "../../document/shape-table.js";

export const PUBLISHED_KEYS: ShapeTable = {
  "$schema shell model small_model default_agent username": "string",
  logLevel: ["oneOf", "DEBUG INFO WARN ERROR"],
  server: { port: "positive", "hostname mdnsDomain": "string", mdns: "boolean", cors: ["list", "string"] },
  "command mode agent mcp": ["map", "any"],
  skills: { "paths urls": ["list", "string"] },
  "references reference": ["map", ["either", "string", ["map", "any"]]],
  watcher: { ignore: ["list", "string"] },
  "snapshot autoshare": "boolean",
  plugin: ["list", ["either", "string", ["list", "any"]]],
  share: ["oneOf", "manual auto disabled"],
  autoupdate: ["either", "boolean", ["oneOf", "notify"]],
  "disabled_providers enabled_providers instructions": ["list", "string"],
  subagent_depth: "count",
  provider: [
    "map",
    {
      "api name id npm": "string",
      "env whitelist blacklist": ["list", "string"],
      options: {
        "apiKey baseURL enterpriseUrl": "string",
        setCacheKey: "boolean",
        "timeout headerTimeout chunkTimeout": ["either", "positive", "boolean"],
        "*": "any",
      },
      models: [
        "map",
        {
          "id name family release_date": "string",
          "attachment reasoning temperature tool_call experimental": "boolean",
          reasoning_options: ["list", ["map", "any"]],
          interleaved: ["either", ["either", "boolean", "string"], { "field!": "string" }],
          cost: {
            "input! output! cache_read cache_write": "number",
            context_over_200k: { "input! output! cache_read cache_write": "number" },
          },
          limit: { "context! input output!": "number" },
          modalities: { "input output": ["list", ["oneOf", "text audio image video pdf"]] },
          status: ["oneOf", "alpha beta deprecated active"],
          provider: { "npm api": "string" },
          options: ["map", "any"],
          headers: ["map", "string"],
          variants: ["map", { disabled: "boolean", "*": "any" }],
        },
      ],
    },
  ],
  formatter: [
    "either",
    "boolean",
    ["map", { disabled: "boolean", "command extensions": ["list", "string"], environment: ["map", "string"] }],
  ],
  lsp: ["either", "boolean", ["map", ["map", "any"]]],
  layout: ["oneOf", "auto stretch"],
  permission: "any",
  tools: ["map", "boolean"],
  attachment: { image: { auto_resize: "boolean", "max_width max_height max_base64_bytes": "positive" } },
  enterprise: { url: "string" },
  tool_output: { "max_lines max_bytes": "positive" },
  compaction: { "auto prune": "boolean", "tail_turns preserve_recent_tokens reserved": "count" },
  experimental: {
    "disable_paste_summary batch_tool openTelemetry continue_loop_on_deny": "boolean",
    primary_tools: ["list", "string"],
    mcp_timeout: "positive",
    policies: [
      "list",
      { "action!": ["oneOf", "provider.use"], "effect!": ["oneOf", "allow deny"], "resource!": "string" },
    ],
  },
};
