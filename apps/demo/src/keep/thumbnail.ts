import type { Pattern } from 'lifeboard'
import { patternToSvg } from 'lifeboard/life'
import { withEngine } from '../engine/withEngine'

const OPTIONS = { resolution: 48, title: '' }

export const thumbnailOf = (pattern: Pattern | string): Promise<string> =>
  withEngine({ patternToSvg }, (engine) => engine.patternToSvg(pattern, OPTIONS))
