export type Point = [x: number, y: number]

/** The little that the suite asks of a browser. Its input is trusted, and so counts as a gesture. */
export interface Tab {
  goto(url: string): Promise<unknown>
  reload(): Promise<unknown>
  /** Turns to the page's first iframe, until the next `goto`. */
  enterFrame(): Promise<unknown>
  /** Runs a function in the page. */
  evaluate<Args extends unknown[], Result>(
    run: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>
  /** Presses at one point, and lets go at another. */
  drag(from: Point, to: Point): Promise<unknown>
  /** Presses a letter with Ctrl held. */
  control(letter: string): Promise<unknown>
  close(): Promise<void>
}

export const WINDOW = { width: 1280, height: 900 }
