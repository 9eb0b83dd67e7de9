/** An instalment that takes longer is slow enough for someone to be watching its progress. */
const SLOW_MS = 250
/** How many slow instalments a jump is cut into, at least. */
const PROGRESS_MARKS = 32
/** An instalment that needed more collections is not doubled; one that needs the most is cut. */
const [EASY_COLLECTIONS, MOST_COLLECTIONS] = [4, 32]
/** A jump is given up after this many collections with no gain in stride and no end in sight. */
const [FUTILE_COLLECTIONS, INSTALMENTS_IN_SIGHT] = [2 ** 10, 2 ** 12]

/**
 * Cuts a jump into instalments, so that there is progress to show and a generation to fall back on.
 * They double, since HashLife is at its best on long ones, until the caller would see too little
 * progress or the memory budget pinches.
 */
export class Pace {
  /** Whether the work has ever run up against a limit. */
  private pinched = false
  private bestStride = 1
  private collectionsSinceBest = 0
  private current?: { generations: number; started: number; collections: number }

  /** `stride` is the longest instalment to try next: a power of two. */
  constructor(
    private stride: number,
    private readonly now = (): number => performance.now(),
  ) {}

  /**
   * The length of the instalment to work on. An interrupted one is taken up again if it still fits.
   * While nobody is watching and nothing has pinched, a jump is quickest in one piece.
   */
  next(wanted: number, watched: boolean): number {
    if (!this.current || this.current.generations > wanted) {
      // Odd generations go first, as in one piece, so that all later leaps are in step and share results.
      const generations = watched || this.pinched ? wanted % this.stride || this.stride : wanted
      this.current = { generations, started: this.now(), collections: 0 }
    }
    return this.current.generations
  }

  finished(wanted: number): void {
    const { current, stride } = this
    this.current = undefined
    if (!current || wanted < stride || current.generations > stride) return
    if (current.collections > EASY_COLLECTIONS) return
    const slow = this.now() - current.started > SLOW_MS
    if (!slow || wanted > PROGRESS_MARKS * stride) this.stride *= 2
    if (this.stride <= this.bestStride) return
    this.bestStride = this.stride
    this.collectionsSinceBest = 0
  }

  /** Notes a collection, which left the store `crowded` or not. Returns whether to go on at all. */
  collected(wanted: number, crowded: boolean): boolean {
    const { current, stride } = this
    if (wanted <= INSTALMENTS_IN_SIGHT * stride) this.collectionsSinceBest = 0
    if (++this.collectionsSinceBest > FUTILE_COLLECTIONS) return false
    const bearable =
      current && current.generations <= stride && ++current.collections < MOST_COLLECTIONS
    return (bearable && !crowded) || this.shorten()
  }

  /** Abandons the instalment for a shorter one, unless it was a single generation. */
  shorten(): boolean {
    const generations = this.current?.generations ?? 1
    this.current = undefined
    this.pinched = true
    while (this.stride > 1 && this.stride >= generations) this.stride /= 2
    return generations > 1
  }
}
