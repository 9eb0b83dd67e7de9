import { damaged, quote, withinData, type Lines } from './lines'

/** Refuses a line that is not data, if more data follows it. */
export function refuseWithinData(lines: Lines, likeData: RegExp): void {
  if (withinData(lines, likeData)) damaged(`${quote(lines.line)} does not belong in the pattern.`)
}
