import { Failure } from './failure.ts';

export type Chunk = Uint8Array<ArrayBuffer>;

/** A response whose body, if it is cut off or is not JSON, fails as `unreachable`. */
export interface Reply extends Pick<Response, 'status' | 'headers' | 'body' | 'json' | 'blob'> {
  /** Hands over the body as it arrives. */
  eachChunk(take: (chunk: Chunk) => void): Promise<void>;
}

export function unreachable(): never {
  throw new Failure('unreachable');
}

/** `Response`'s own readers say nothing until the end, so a slow body could not be told from a stalled one. */
export function replyOf({ status, headers, body }: Response, onChunk: () => void): Reply {
  async function eachChunk(take: (chunk: Chunk) => void): Promise<void> {
    const reader = body?.getReader();
    for (;;) {
      const chunk = (await reader?.read().catch(unreachable))?.value;
      if (!chunk) return;
      onChunk();
      take(chunk);
    }
  }

  return {
    status,
    headers,
    body,
    eachChunk,
    async json() {
      const decoder = new TextDecoder();
      let text = '';
      await eachChunk((chunk) => (text += decoder.decode(chunk, { stream: true })));
      try {
        return JSON.parse(text) as unknown;
      } catch {
        return unreachable();
      }
    },
    async blob() {
      const chunks: Chunk[] = [];
      await eachChunk((chunk) => chunks.push(chunk));
      return new Blob(chunks, { type: headers.get('content-type') ?? '' });
    },
  };
}
