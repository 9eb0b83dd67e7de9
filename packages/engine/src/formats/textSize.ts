import { LifeError } from '../errors'
import { MAX_TEXT_BYTES, MIB } from '../limits'

export function checkTextSize(size: number, advice = ''): void {
  if (size <= MAX_TEXT_BYTES) return
  const limit = `${MAX_TEXT_BYTES / MIB} MiB`
  throw new LifeError('limit', `The pattern's text is past the limit of ${limit}.${advice}`)
}
