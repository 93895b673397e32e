// The benchmarks' yardstick: run-with-timeout on the official TypeScript SDK, running nothing.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "do-nothing", version: "1" });
const inputSchema = { code: z.string(), timeoutSec: z.number().optional() };
server.registerTool("run-with-timeout", { inputSchema }, () => ({
  content: [{ type: "text", text: '{"completed":true}' }],
  structuredContent: { completed: true },
}));
await server.connect(new StdioServerTransport());
