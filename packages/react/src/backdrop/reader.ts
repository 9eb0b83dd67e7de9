import { parsePatternData } from '@engine/formats'
import { wrapPattern, type Pattern } from '@engine/pattern'

export const parsePattern = (text: string): Pattern => wrapPattern(parsePatternData(text))
