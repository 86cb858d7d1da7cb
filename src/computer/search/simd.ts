/** Why this machine cannot run this WebAssembly, or null if it can. */
export function simdFault(code: BufferSource): string | null {
  if (WebAssembly.validate(code)) return null;
  return 'The search needs a processor with SSE4.1 or NEON. On a virtual machine, set the CPU type to "host".';
}
