/** Saving rests for this many times as long as it last took, so a huge board is saved less often. */
const REST_FACTOR = 4
const MAX_REST_MS = 30_000

/** Runs one save at a time, by the earliest deadline that has been asked for. */
export class SaveTimer {
  private deadline = Infinity
  private restUntil = 0
  private timer?: ReturnType<typeof setTimeout>
  private saving: Promise<void> = Promise.resolve()

  /** `save` must not reject. */
  constructor(private readonly save: () => Promise<void>) {}

  saveWithin(ms: number): void {
    const deadline = Math.max(performance.now() + ms, this.restUntil)
    if (deadline >= this.deadline) return
    this.deadline = deadline
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.flush(), deadline - performance.now())
  }

  /** Does any save that is due now, and resolves when nothing asked for so far is left to do. */
  flush(): Promise<void> {
    clearTimeout(this.timer)
    return (this.saving = this.saving.then(async () => {
      if (this.deadline === Infinity) return
      this.deadline = Infinity
      const start = performance.now()
      await this.save()
      const end = performance.now()
      this.restUntil = end + Math.min(MAX_REST_MS, REST_FACTOR * (end - start))
    }))
  }
}
