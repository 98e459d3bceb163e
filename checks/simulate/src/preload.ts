// What the packages import on first use. Reading a file takes real time, during which the virtual clock would run on.
import '../../../packages/serve/src/http/calls.ts';
import '../../../packages/serve/src/mcp/http.ts';
