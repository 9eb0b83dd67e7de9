/** So many places are fetched at once. */
export const CHUNK = 256

/**
 * Brings scattered words into the processor's cache. Its misses overlap only if few instructions lie
 * between them, so the places are listed first, and then read in a loop that does nothing else.
 */
export class Prefetcher {
  readonly places = new Int32Array(CHUNK + 3)
  /** What was read, lest the compiler drop those reads. */
  read = 0

  fetch(table: Int32Array, count: number): void {
    const { places } = this
    places[count] = places[count + 1] = places[count + 2] = 0
    let read = 0
    for (let at = 0; at < count; at += 4) {
      read ^= table[places[at]] ^ table[places[at + 1]]
      read ^= table[places[at + 2]] ^ table[places[at + 3]]
    }
    this.read = read
  }
}
