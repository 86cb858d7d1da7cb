// Fetches a file that a member gave to a command. Its link is signed, so nothing here logs or throws it.
import type { Upload } from './options.js';

export type DownloadFault = 'too-large' | 'elsewhere' | 'unavailable';

const CDN = 'https://cdn.discordapp.com';
const UPLOAD_PATH = /^\/(ephemeral-)?attachments\//;

/** Whether the link is to an upload on Discord's CDN, or to the server that the client uses as Discord. */
export function mayDownload(link: string, apiUrl: string): boolean {
  if (!URL.canParse(link)) return false;
  const { protocol, username, password, origin, pathname } = new URL(link);
  // Other schemes borrow an origin (blob:) or share the origin "null" (data:, file:).
  if (!/^https?:$/.test(protocol) || username || password) return false;
  if (origin === CDN) return UPLOAD_PATH.test(pathname);
  return URL.canParse(apiUrl) && origin === new URL(apiUrl).origin;
}

/** Never rejects. `apiUrl` is the client's REST base, and `mostMs` covers the body too. */
export async function download(
  upload: Upload,
  { apiUrl, mostBytes, mostMs }: { apiUrl: string; mostBytes: number; mostMs: number },
): Promise<Uint8Array | DownloadFault> {
  if (upload.size > mostBytes) return 'too-large';
  if (!mayDownload(upload.url, apiUrl)) return 'elsewhere';
  try {
    const { status, body } = await fetch(upload.url, { redirect: 'manual', signal: AbortSignal.timeout(mostMs) });
    if (status === 200 && body) return await readUpTo(mostBytes, body);
    // A body that is left unread would keep its connection open.
    await body?.cancel();
    return 'unavailable';
  } catch {
    return 'unavailable';
  }
}

/** Counts what arrives after decompression, which neither the claimed size nor Content-Length bounds. */
async function readUpTo(mostBytes: number, body: ReadableStream<Uint8Array>): Promise<Uint8Array | 'too-large'> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > mostBytes) return 'too-large';
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
