import { LifeError } from '../../errors'
import { MIB } from '../../limits'

/** Told the fraction of a text that has been read, from 0 to 1. */
export type OnProgress = (fraction: number) => void

/** Turns one line of the text into the lines that it stands for, which may be none or several. */
export type Unwrap = (line: string) => string[]

const LINE_END = /[\r\n]/g

/** A cursor over the lines that are not blank. It never holds a list of them, which could be vast. */
export class Lines {
  /** The current line, trimmed. It is '' only at the end. */
  line = ''
  /** Its number in the original text, from 1. */
  number = 1
  /** How many blank lines come before it. */
  blanks = 0
  /** How many spaces come before it. */
  indent = 0
  /** Which it is, from 1, of those that share its line of the original text. */
  piece = 0
  private pieces: string[] = []
  private start = 0
  private end = 0
  private nextNumber = 1
  private reported = 0

  constructor(
    private readonly text: string,
    private readonly unwrap: Unwrap = (line) => [line],
    private onProgress?: OnProgress,
  ) {
    this.next()
  }

  /** Whether the current line shared its line of the original text with others. */
  get inline(): boolean {
    return this.pieces.length > 1
  }

  /** The current line with the spaces round it. */
  get whole(): string {
    return this.pieces[this.piece - 1]
  }

  next(): void {
    for (this.blanks = 0; this.piece < this.pieces.length || this.load(); this.blanks++) {
      const piece = this.pieces[this.piece++].trimEnd()
      this.line = piece.trimStart()
      this.indent = piece.length - this.line.length
      if (this.line) return
    }
    this.line = ''
  }

  /** Moves past the start of the line, and on to the next if that was all of it. */
  skip(length: number): void {
    this.line = this.line.slice(length).trimStart()
    if (!this.line) this.next()
  }

  /** A cursor at the same place, for looking ahead or coming back. */
  fork(onProgress?: OnProgress): Lines {
    return Object.assign(Object.create(Lines.prototype), this, { onProgress })
  }

  /** Reports progress about once a megabyte. Readers call it themselves within a long line. */
  report(column = 0): void {
    const position = Math.min(this.start + column, this.end)
    if (position - this.reported < MIB) return
    this.reported = position
    this.onProgress?.(position / this.text.length)
  }

  /** Runs a reader, and gives the current line to any refusal that has none. */
  blame<T>(read: () => T, line?: number): T {
    try {
      return read()
    } catch (error) {
      if (!(error instanceof LifeError) || error.line) throw error
      line ??= this.number
      throw new LifeError(error.code, `Line ${line}: ${error.message}`, line)
    }
  }

  private load(): boolean {
    const { text } = this
    while (this.end < text.length) {
      for (; text.charCodeAt(this.end) === 10; this.end++, this.nextNumber++) this.blanks++
      const start = (this.start = this.end)
      const number = this.nextNumber++
      LINE_END.lastIndex = start
      const stop = LINE_END.test(text) ? LINE_END.lastIndex - 1 : text.length
      // CR CR LF is what a second conversion to Windows line ends leaves.
      this.end = stop + 1
      if (text[stop] === '\r') this.end += text.slice(stop + 1, stop + 3).search(/(?<=^\r?)\n/) + 1
      this.report()
      if (stop === start) this.blanks++
      else if ((this.pieces = this.unwrap(text.slice(start, stop))).length > 0) {
        this.number = number
        this.piece = 0
        return true
      }
    }
    return false
  }
}

export function damaged(cause: string): never {
  throw new LifeError('bad-pattern', cause)
}

/** The start of a text, in quotation marks, for a message. */
export const quote = (text: string): string =>
  `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`
