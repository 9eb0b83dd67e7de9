import { censusData, identifyData, livelyRule } from '@engine/analysis'
import {
  formatPatternData,
  parsePatternData,
  type parseFile,
  type PatternFormat,
  type ReadContext,
} from '@engine/formats'
import { symmetricSoup, type PatternData, type Work } from '@engine/pattern'
import { everyFamily } from '@engine/rules'
import { everyStepper } from '@engine/steppers'
import { applyAnyEdit } from './applyAnyEdit'
import { forecast } from './forecast'
import { objectsAfter, settledObjects } from './objectJobs'
import { takeSamples, type Samples } from './sampler'
import { inSlices } from './slices'
import { TracingRunner } from './tracingRunner'

/** A runner with the whole engine: HashLife, every family of rules, and the jobs that need no board. */
export class HeavyRunner extends TracingRunner {
  readonly soup = symmetricSoup
  readonly livelyRule = this.#sliced(livelyRule)
  readonly edit = this.#sliced(applyAnyEdit)
  readonly forecast = this.#sliced(forecast)
  readonly format = this.#sliced((pattern: PatternData, format?: PatternFormat) =>
    formatPatternData(pattern, format, everyFamily),
  )
  readonly identify = this.#sliced((pattern: PatternData) => identifyData(pattern, everyStepper))
  readonly census = this.#sliced((pattern: PatternData) => censusData(pattern, everyStepper))
  readonly settledObjects = this.#sliced(settledObjects)
  readonly objectsAfter = this.#sliced(objectsAfter)
  protected override countsUnseen = false
  readonly #closing = new AbortController()

  constructor(
    private readonly readFile: typeof parseFile,
    private readonly onProgress: (fraction: number) => void = () => {},
  ) {
    super(everyStepper)
  }

  async read(source: string | Blob | Uint8Array, options?: ReadContext): Promise<PatternData> {
    const context = { ...options, families: everyFamily }
    return typeof source === 'string'
      ? parsePatternData(source, this.onProgress, context)
      : this.readFile(source, context, this.onProgress)
  }

  /** One slice of counting the population of the run that is open. */
  takeSamples(first: number, end: number, sliceMs: number): Samples {
    return takeSamples(this.simulation, first, end, performance.now() + sliceMs)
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
