import type { Reader } from '../read/draft'
import type { Lines } from '../read/lines'
import type { Facts } from './facts'

/** How sure it is that some lines are the pattern that a text is about. */
export const Evidence = {
  /** They are no pattern, and need not be searched again. */
  NONE: 0,
  /** They may have been meant as one. To read them gives the reason why that is not safe. */
  DOUBTFUL: 1,
  /** Such as "boo!" or "***", which counts only if there is no prose that it could belong to. */
  ALONE: 2,
  /** Such as "2o!" in a sentence. */
  FAINT: 3,
  /** Such as an apgcode, or pairs of numbers. */
  LIKELY: 4,
  /** A picture, in any symbols. */
  DRAWN: 5,
  /** Data with a name, such as a variable's or a column's. */
  NAMED: 6,
  /** A format's own header or signature. Nothing after it can be surer. */
  SIGNED: 7,
} as const
export type Evidence = (typeof Evidence)[keyof typeof Evidence]

/** A reader offers candidates in one of two ways. */
export interface PatternReader {
  /** The pattern that begins at a line, if one does. It must leave the cursor where it is. */
  atLine?(lines: Lines, above: Above): Sighting | undefined
  /** The patterns that only a view of the whole text can find. */
  inText?(text: string): Iterable<BareCells>
}

/** What comes just before a line. */
export interface Above {
  /** The run of comments, if there is one. */
  comments?: Comments
  /** Whether the line opens a code block, or is indented from the one before. */
  setOff: boolean
}

export interface Comments {
  start: Lines
  mark: string
  /** Whether one holds an RLE header, as is left when lines are joined. */
  hideHeader: boolean
  /** Whether one is the #P of a Life 1.05 block. */
  placed: boolean
}

interface Offer {
  evidence: Evidence
  /** How many rows it explains, if another reader might see the same ones. */
  rows?: number
}

/** A pattern in a format that holds its own name, rule and comments. */
export interface Sighting extends Offer {
  read: Reader
  /** The comments above it, if they are its own. */
  comments?: Comments
  /** The line after it, if the reader has looked so far. The search goes on from there. */
  end?: Lines
}

/** The first and last of some lines. */
export type Span = [first: number, last: number]

/** Cells whose name, rule and comments are in the text round them. */
export interface BareCells extends Offer {
  span: Span
  /** The lines of the structure that holds it, if that is larger. */
  holder?: Span
  draw(facts: Facts): void
}

/** A sighting in its place. `start` is at its comments or, failing those, its data. */
export type Formatted = Sighting & { span: Span; start: Lines }

export type Candidate = (Formatted | BareCells) & { reader: PatternReader }
