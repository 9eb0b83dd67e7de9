import type { Rule } from '../../rules/rule'
import { openKernel, SHARED_WORDS, type InMemory, type Recipe } from './kernel'
import type { KernelKind } from './support'

const NO_WORDS: Int32Array = /* @__PURE__ */ new Int32Array()

/** The workspace whose cells are in the shared memory. */
let tenant: Workspace | undefined

/**
 * Keeps a stepper's cells, and brings them to a kernel. Large ones get a kernel's memory to
 * themselves. Small ones move into the shared memory, and go home when another needs it.
 */
export class Workspace<K extends InMemory = InMemory> {
  /** Where the cells are at the moment. */
  words = NO_WORDS
  /** How many words, from the first, are worth keeping. */
  used = 0
  private home = NO_WORDS
  private kernel?: K

  constructor(
    private readonly recipe: Recipe<K>,
    private readonly rule: Rule,
    private readonly kind: KernelKind,
    /** It never takes more words than this for the sake of room to grow. */
    private readonly mostWords: number,
  ) {}

  /** Takes more words into use, all 0, and tells where they begin. */
  append(count: number): number {
    const start = this.used
    if (start + count > this.words.length) this.open(count)
    this.words.fill(0, start, (this.used += count))
    return start
  }

  /** A kernel that has the cells in its memory, with some spare words after them. */
  open(spare = 0): K {
    const size = this.used + spare
    const room = this.kernel?.words.length ?? 0
    const fits = size <= room && room <= Math.max(SHARED_WORDS, 8 * size)
    if (!this.kernel || !fits) {
      this.kernel = openKernel(
        this.recipe,
        this.rule,
        size > SHARED_WORDS ? this.roomFor(size) : size,
        this.kind,
      )
    }
    if (this.words !== this.kernel.words) this.moveInto(this.kernel.words)
    return this.kernel
  }

  /** Forgets the cells, and lets go of their memory. */
  release(): void {
    if (tenant === this) tenant = undefined
    this.words = this.home = NO_WORDS
    this.used = 0
    this.kernel = undefined
  }

  private roomFor(size: number): number {
    return Math.max(size, Math.min(2 * size, this.mostWords))
  }

  private moveInto(words: Int32Array): void {
    const shared = words.length === SHARED_WORDS
    if (shared || tenant === this) {
      tenant?.goHome()
      tenant = shared ? this : undefined
    }
    this.copyTo(words)
  }

  private goHome(): void {
    if (this.home.length < this.used) this.home = new Int32Array(this.roomFor(this.used))
    this.copyTo(this.home)
  }

  private copyTo(words: Int32Array): void {
    words.set(this.words.subarray(0, this.used))
    this.words = words
  }
}
