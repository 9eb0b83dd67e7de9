import { LifeError, type LifeErrorCode, type Pattern } from 'lifeboard/engine'
import { statePalette } from 'lifeboard/life'

export type Engine = typeof import('./everyRule')

const BEYOND_LIFE: LifeErrorCode[] = ['unsupported-rule', 'bad-rule', 'unsupported-grid']

export const loadEngine = (): Promise<Engine> =>
  import('./everyRule').catch(() => {
    throw new Error('The code for this rule could not be downloaded. Reload to try again.')
  })

/** Does work with some functions of `lifeboard/life`. If they refuse its rule, it fetches those for every rule. */
export async function withEngine<Name extends keyof Engine, Result>(
  life: Pick<Engine, Name>,
  work: (engine: Pick<Engine, Name>) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work(life)
  } catch (error) {
    if (!(error instanceof LifeError && BEYOND_LIFE.includes(error.code))) throw error
    return work(await loadEngine())
  }
}

/** Fetches what a pattern's rule needs ahead of time. A palette is the least work that reads a rule. */
export function prepareEngine(pattern: Pattern): void {
  withEngine({ statePalette }, (engine) => engine.statePalette(pattern)).catch(() => {})
}
