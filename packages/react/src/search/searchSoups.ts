import { threads } from '#threads'
import { checkInteger, refuseValue } from '@engine/limits'
import { searchedSoup, type Haul, type SoupSource } from '@engine/search'
import { Searcher } from './searcher'
import { Ledger } from './ledger'

/** Which soups to search, and how. */
export interface SearchOptions extends SoupSource {
  /** How many soups to search. With `Infinity`, the search goes on until `signal` stops it. */
  count: number
  /** The number of the first soup: 0 unless given. */
  first?: number
  /** How many workers share the soups: one for each core unless given. It never changes the result. */
  workers?: number
  /** Ends the workers at once, and rejects with the signal's reason. */
  signal?: AbortSignal
  /**
   * Hears the haul so far, about twice a second, and at the end. It holds just the `soups` soups from
   * `first` on, so a later search can go on from `first + soups`.
   */
  onProgress?: (haul: Haul) => void
}

const MAX_WORKERS = 1024
/** Batches are sized to take about this long. Each ranks its own longest soups, so shorter ones cost more. */
const BATCH_MS = 500
const REPORT_MS = 400
/** A haul of very many kinds is reported less often, so that reports take at most this share of the thread. */
const REPORT_SHARE = 0.02

/** Runs Catagolue's soups until they settle, on every core, and counts the objects that they leave. */
export async function searchSoups(options: SearchOptions): Promise<Haul> {
  const { source, first, end, workers, signal, onProgress } = checked(options)
  signal?.throwIfAborted()
  const ledger = new Ledger(first)
  let next = first
  let reportAt = 0

  function report(): void {
    const start = performance.now()
    if (start < reportAt || !ledger.hasNews) return
    const haul = ledger.total()
    onProgress?.(haul)
    reportAt = start + Math.max(REPORT_MS, (performance.now() - start) / REPORT_SHARE)
  }

  /** A worker takes its next batch when it is ready, so none waits for another. */
  async function keepBusy(searcher: Searcher): Promise<void> {
    for (let size = 1; next < end;) {
      const count = Math.min(size, Math.ceil((end - next) / workers))
      const batch = { source, first: next, count, longest: ledger.longest }
      const start = performance.now()
      next += count
      const haul = await searcher.search(batch)
      size = Math.ceil(count * Math.min(2, BATCH_MS / (performance.now() - start)))
      ledger.add(batch.first, haul)
      report()
    }
    searcher.end()
  }

  const searchers: Searcher[] = []
  const over = new AbortController()
  try {
    while (searchers.length < Math.min(workers, end - first)) searchers.push(new Searcher())
    await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: over.signal })
      Promise.all(searchers.map(keepBusy)).then(resolve, reject)
    })
  } finally {
    over.abort()
    for (const searcher of searchers) searcher.end()
  }
  reportAt = 0
  report()
  return ledger.total()
}

function checked(options: SearchOptions) {
  if (!options) refuseValue('The options', 'an object', options)
  const { seed, rule, symmetry, count, first = 0, workers = threads.cores() } = options
  const { signal, onProgress } = options
  const most = Number.MAX_SAFE_INTEGER - first
  checkInteger('first', first, 0, Number.MAX_SAFE_INTEGER)
  if (count !== Infinity) checkInteger('count', count, 0, most)
  checkInteger('workers', workers, 1, MAX_WORKERS)
  if (signal && !signal.throwIfAborted) refuseValue('signal', 'an AbortSignal', signal)
  if (onProgress && typeof onProgress !== 'function')
    refuseValue('onProgress', 'a function', onProgress)
  // Making one soup checks its source, before any worker starts.
  const source = { seed, rule, symmetry }
  searchedSoup({ ...source, soup: first })
  return { source, first, end: first + Math.min(count, most), workers, signal, onProgress }
}
