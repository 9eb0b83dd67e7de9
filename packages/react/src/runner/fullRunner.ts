import { censusData, identifyData } from '@engine/analysis'
import {
  formatPatternData,
  parsePatternData,
  readPatternData,
  type PatternFormat,
} from '@engine/formats'
import { soupTree, type PatternData, type Work } from '@engine/pattern'
import type { RuleOptions } from '@engine/rules'
import type { StepperFactory } from '@engine/steppers'
import { applyEdit } from './edit'
import { inSlices } from './slices'
import { TracingRunner } from './tracingRunner'

/** A runner with the parts that load on demand: HashLife, and the jobs that need no board. */
export class FullRunner extends TracingRunner {
  readonly soup = soupTree
  readonly edit = this.#sliced(applyEdit)
  readonly format = this.#sliced((pattern: PatternData, format?: PatternFormat) =>
    formatPatternData(pattern, format, this.createStepper.families),
  )
  readonly identify = this.#sliced((pattern: PatternData) =>
    identifyData(pattern, this.createStepper),
  )
  readonly census = this.#sliced((pattern: PatternData) => censusData(pattern, this.createStepper))
  protected override countsUnseen = false
  readonly #closing = new AbortController()

  constructor(
    createStepper: StepperFactory,
    private readonly onProgress: (fraction: number) => void = () => {},
  ) {
    super(createStepper)
  }

  async read(source: string | Blob | Uint8Array, options?: RuleOptions): Promise<PatternData> {
    const context = { ...options, families: this.createStepper.families }
    return typeof source === 'string'
      ? parsePatternData(source, this.onProgress, context)
      : readPatternData(source, this.onProgress, context)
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
