import agentConfig from "eslint-plugin-agent-config";

export default agentConfig.configs.recommended;
