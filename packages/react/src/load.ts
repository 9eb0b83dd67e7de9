// Everything that the component fetches later is listed here. The further families of rules are one
// more part. Their `import()` is in the engine's `familiesFor`, which `readPattern` needs too.
import { once } from '@engine/download'
import type { Borrow } from './runner/connection'

/** Undo, moves in time, edits, jobs and the kernels. */
export const loadFull = /* @__PURE__ */ once(() => import('./board/full'))

/** Every way to draw but plain squares: looks, hexagons, triangles, and states with their own colours. */
export const loadLooks = /* @__PURE__ */ once(() => import('./render/looks'))

/** The readers of scripts, and of any text but clean RLE and plaintext. */
export const loadFormats = /* @__PURE__ */ once(() => import('./formats'))

/** The Life Lexicon, for a search of the library or an object's discoverer. */
export const loadLexicon = /* @__PURE__ */ once(() => import('@engine/lexicon'))

const loadWorker = /* @__PURE__ */ once(() => import('./runner/pool'))
const loadStandIn = /* @__PURE__ */ once(() => import('./runner/standIn'))
const loadFiles = /* @__PURE__ */ once(() => import('./runner/files'))

/** The whole engine: in a worker, or on this thread where workers are missing or forbidden. */
export const borrowRunner: Borrow = async (purpose, listeners) =>
  ('Worker' in globalThis && (await (await loadWorker()).connect(purpose, listeners))) ||
  (await loadStandIn()).connect(listeners, loadFiles)
