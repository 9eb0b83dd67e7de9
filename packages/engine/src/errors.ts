/** Why something was refused. Later releases may add codes. */
export type LifeErrorCode =
  /** The text is empty, or holds no pattern. */
  | 'no-pattern'
  /** The pattern's text or file is damaged. */
  | 'bad-pattern'
  /** The rule is misspelt. */
  | 'bad-rule'
  /** The rule is of a known family that Lifeboard does not run. */
  | 'unsupported-rule'
  /** The grid's size or suffix makes no sense. */
  | 'bad-grid'
  /** The grid is of a known kind that Lifeboard does not run. */
  | 'unsupported-grid'
  /** An option or argument has a value that it cannot take. */
  | 'bad-argument'
  /** The cells do not fit on the board, or in the format asked for. */
  | 'does-not-fit'
  /** A text, board, coordinate or generation is past its documented limit. */
  | 'limit'
  /** The work needs more memory than its budget. */
  | 'out-of-memory'
  /** The universe was used after `dispose`. */
  | 'disposed'
  /** A board's long task was cancelled, or the board was disposed meanwhile. */
  | 'cancelled'
  /** The browser would not let the page use the clipboard. */
  | 'clipboard-denied'
  /** A board's worker died, or a part that loads on demand could not be fetched. */
  | 'runner-failed'

/** What was dropped or guessed. Later releases may add codes. */
export type LifeWarningCode =
  /** The text stops early, so cells may be missing. */
  | 'cut-short'
  /** Some of the text was left unread. */
  | 'text-ignored'
  /** The text holds more patterns than the one that was read. */
  | 'more-patterns'
  /** The text could be read in more than one way. */
  | 'guessed'
  /** The cells reach past the size that the header gives. */
  | 'wrong-size'
  /** Cells past a board's edge were dropped. */
  | 'cells-cut-off'
  /** Cells were dropped for their states. */
  | 'states-dropped'
  /** The pattern is meant for another rule. */
  | 'rule-differs'
  /** The pattern is meant for another grid. */
  | 'grid-differs'
  /** The pattern's LifeViewer script adds cells, which only a board does. */
  | 'script-adds-cells'
  /** Some of the pattern's LifeViewer script is not played. */
  | 'script-ignored'

/** A warning: a code for programs, and a message that is fit to show to users as plain text. */
export interface LifeWarning {
  /** The kind of warning, for programs. */
  readonly code: LifeWarningCode
  /** What happened, in words that are fit for users. */
  readonly message: string
}

/** Every refusal. The message names the cause, and is fit to show to users as plain text. */
export class LifeError extends Error {
  /** Always 'LifeError'. */
  override readonly name = 'LifeError'
  /** The kind of refusal, for programs. */
  readonly code: LifeErrorCode
  /** The line of the pattern's text that is at fault, counted from 1. */
  readonly line?: number

  constructor(code: LifeErrorCode, message: string, line?: number) {
    super(message)
    this.code = code
    this.line = line
  }
}
