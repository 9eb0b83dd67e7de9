import type { Pattern, PatternFormat } from 'lifeboard'

/** Larger than Life, and B0 without S8: Golly reads macrocell only for rules that it can hash. */
const NO_HASHLIFE = /^R\d+,|^B0.*\/S[^8]*$/
const ALTERNATING = /\|/
const MARGOLUS = /^M\d+,/
const TRIANGULAR = /^[BS\dxyz]*\/[S\dxyz/]*L/
const ISOTROPIC_HEXAGONAL = /^[BS\d/]*\d-?[omp].*H/
const ONLY_IN_LIFEVIEWER = [ALTERNATING, MARGOLUS, TRIANGULAR, ISOTROPIC_HEXAGONAL]
/** Lifeboard has these built in, but Golly needs their tables, which only RLE gives it. */
const NOT_IN_GOLLY = ['Immigration', 'QuadLife']
/** Golly places single cells only so far from the origin. */
const REACH = 1e9

/** What to tell someone whose download Golly cannot open as it is meant. */
export function gollyCaveat(pattern: Pattern, format: PatternFormat): string | undefined {
  const caveat = caveatOf(pattern, format)
  return caveat && `Lifeboard opens this file, but Golly ${caveat}.`
}

function caveatOf(pattern: Pattern, format: PatternFormat): string | undefined {
  const { rule = 'B3/S23', ruleFile, bounds } = pattern
  if (ONLY_IN_LIFEVIEWER.some((family) => family.test(rule)))
    return `lacks this rule. ${format === 'rle' ? inLifeViewer(pattern) : 'Give LifeViewer RLE'}`
  if (format === 'macrocell' && NO_HASHLIFE.test(rule)) return 'takes this rule only as RLE'
  if (format === 'plaintext')
    return /^(B3\/S23|LifeHistory|LifeSuper)$/.test(rule)
      ? undefined
      : 'runs plaintext as Life. Give it RLE'
  if (format !== 'rle' && (ruleFile || NOT_IN_GOLLY.includes(rule)))
    return "needs this rule's table, which it reads only from RLE"
  const { x = 0, y = 0, width = 0, height = 0 } = bounds ?? {}
  if (format !== 'macrocell' && Math.max(-x, -y, x + width, y + height) > REACH)
    return 'takes cells this far from the origin only as macrocell'
}

/** LifeViewer counts parity from a grid's middle, and cannot load the first row or column of a grid of blocks. */
function inLifeViewer({ rule = '', grid }: Pattern): string {
  if (!grid || !(MARGOLUS.test(rule) || (TRIANGULAR.test(rule) && grid.topology === 'bounded')))
    return 'LifeViewer runs it'
  return grid.columns % 2 || grid.rows % 2
    ? 'LifeViewer runs it only on a board with even sides'
    : "LifeViewer runs it, but may differ at the board's edges"
}
