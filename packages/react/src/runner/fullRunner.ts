import { censusData } from '@engine/analysis/census'
import { identifyData } from '@engine/analysis/identify'
import { createStepper } from '@engine/steppers/createStepper'
import { formatPatternData } from '@engine/formats/formatPattern'
import { parsePatternData } from '@engine/formats/parsePattern'
import { readPatternData } from '@engine/formats/readPattern'
import type { PatternData } from '@engine/pattern/pattern'
import { soupTree } from '@engine/pattern/soup'
import { Runner } from './runner'

/** A runner with the parts that load on demand: HashLife, every format, and analysis. */
export class FullRunner extends Runner {
  readonly soup = soupTree
  readonly format = formatPatternData
  readonly identify = identifyData
  readonly census = censusData

  constructor(private readonly onProgress?: (fraction: number) => void) {
    super(createStepper)
  }

  async read(source: string | Blob | Uint8Array): Promise<PatternData> {
    return typeof source === 'string'
      ? parsePatternData(source, this.onProgress)
      : readPatternData(source, this.onProgress)
  }
}
