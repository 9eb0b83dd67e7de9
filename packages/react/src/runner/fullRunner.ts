import { censusData, identifyData } from '@engine/analysis'
import { formatPatternData, parsePatternData, readPatternData } from '@engine/formats'
import { soupTree, type PatternData, type Work } from '@engine/pattern'
import { createStepper } from '@engine/steppers'
import { applyEdit } from './edit'
import { Runner } from './runner'
import { inSlices } from './slices'

/** A runner with the parts that load on demand: HashLife, and the jobs that need no board. */
export class FullRunner extends Runner {
  readonly soup = soupTree
  readonly edit = this.#sliced(applyEdit)
  readonly format = this.#sliced(formatPatternData)
  readonly identify = this.#sliced(identifyData)
  readonly census = this.#sliced(censusData)
  readonly #closing = new AbortController()

  constructor(private readonly onProgress: (fraction: number) => void = () => {}) {
    super(createStepper)
  }

  async read(source: string | Blob | Uint8Array): Promise<PatternData> {
    return typeof source === 'string'
      ? parsePatternData(source, this.onProgress)
      : readPatternData(source, this.onProgress)
  }

  override close(): void {
    this.#closing.abort()
    super.close()
  }

  #sliced<Args extends unknown[], Result>(
    job: (...args: Args) => Work<Result>,
  ): (...args: Args) => Promise<Result> {
    return (...args) =>
      inSlices(job(...args), { report: this.onProgress, signal: this.#closing.signal })
  }
}
