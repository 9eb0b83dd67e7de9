import { isSnapshot, type Snapshot } from './snapshot'

const MARK = '#board='
const VERSION = '1'
/** Short enough for the address bar of every current browser. */
export const MAX_FRAGMENT_LENGTH = 64_000
const MAX_JSON_BYTES = 4 * 2 ** 20

const DAMAGED = 'This link is damaged or cut short, so it was not opened.'

export const isLink = (fragment: string): boolean => fragment.startsWith(MARK)

/**
 * The fragment of a share link that is all of a text, as chat and mail leave one: in brackets or
 * quotes, before a full stop, or broken over lines. A pattern that cites one in a comment is no link.
 */
export function linkIn(text: string): string | undefined {
  const payload = /^[^\s#!]*#board=([\w.\s-]*)(?:[>)\]"',]+\.?)?$/.exec(text.trim())?.[1]
  return payload === undefined ? undefined : MARK + payload.replace(/\s|\.$/g, '')
}

const linkFields = ({ cells, camera, viewSize, colorMode }: Snapshot): Snapshot => ({
  cells,
  camera,
  viewSize,
  colorMode,
})

/** `#board=1.` and the snapshot as JSON, gzipped, in base64url. It is null if that is too long. */
export async function encodeLink(snapshot: Snapshot): Promise<string | null> {
  const json = new Blob([JSON.stringify(linkFields(snapshot))])
  if (json.size > MAX_JSON_BYTES) return null
  const gzip = new Response(json.stream().pipeThrough(new CompressionStream('gzip')))
  const bytes = new Uint8Array(await gzip.arrayBuffer())
  if (bytes.length > MAX_FRAGMENT_LENGTH) return null
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
  const payload = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
  const fragment = `${MARK}${VERSION}.${payload}`
  return fragment.length <= MAX_FRAGMENT_LENGTH ? fragment : null
}

/** The snapshot in a fragment, or an error in words fit for users. gzip's checksum finds any damage. */
export async function decodeLink(fragment: string): Promise<Snapshot> {
  const [, version, payload] = /^(\d{1,9})\.(.*)/s.exec(fragment.slice(MARK.length)) ?? []
  if (version && version !== VERSION) {
    throw new Error(`This link has format version ${version}, which this Lifeboard cannot open.`)
  }
  const snapshot = await unpack(payload).catch(() => null)
  if (!isSnapshot(snapshot)) throw new Error(DAMAGED)
  return linkFields(snapshot)
}

async function unpack(payload: string): Promise<unknown> {
  if (payload.length > MAX_FRAGMENT_LENGTH) return null
  const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'))
  const gzip = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))])
  const json = gzip.stream().pipeThrough(new DecompressionStream('gzip'))
  return new Response(json.pipeThrough(atMost(MAX_JSON_BYTES))).json()
}

/** Fails as soon as a stream passes the limit, so that a short link cannot fill the memory. */
const atMost = (bytes: number): TransformStream<Uint8Array, Uint8Array> =>
  new TransformStream({
    transform(chunk, controller) {
      if ((bytes -= chunk.length) < 0) throw new RangeError('The link holds too much.')
      controller.enqueue(chunk)
    },
  })

export function dropLink(): void {
  if (isLink(location.hash)) history.replaceState(null, '', location.pathname + location.search)
}
