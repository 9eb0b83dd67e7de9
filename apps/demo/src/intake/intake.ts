import { LifeError, type Board, type PatternSource } from 'lifeboard'
import { listPatterns, readPattern } from 'lifeboard/engine'
import { nameOfFile } from '../keep/names'
import type { Opener } from '../keep/opener'
import { announce, setUi, useUi } from '../ui'
import { headOf } from './headOf'
import { readImage } from './image'
import { learnRules, nameOfRule, ruleFileIn } from './ruleFiles'

export type Source = File | string
type Way = 'open' | 'paste'

/** Something that can be opened: a file, a text, or one pattern of a zip. */
interface Offer {
  path?: string
  read(): Promise<PatternSource>
}

/** Takes whatever is chosen, dropped or pasted: patterns, rule files, zips and images. */
export class Intake {
  private latest: Promise<unknown> = Promise.resolve()
  /** A pattern that was refused for its rule, whose file may come next. */
  private awaitingRule?: Offer

  constructor(
    private readonly board: Board,
    private readonly opener: Opener,
  ) {}

  /** Things are taken in the order that they came, however long each is in the reading. */
  take(way: Way, sources: Source[]): Promise<void> {
    const taking = this.latest.then(() => this.sort(way, sources))
    this.latest = taking.catch(() => {})
    return taking
  }

  private async sort(way: Way, sources: Source[]): Promise<void> {
    const ruleFiles = await Promise.all(sources.map(ruleFileIn))
    const offers = (
      await Promise.all(sources.filter((_, at) => !ruleFiles[at]).map(offersIn))
    ).flat()
    const rules = ruleFiles.filter((file) => file !== null)
    if (rules.length > 0) await learnRules(rules)
    if (offers.length === 1) return this.show(way, offers[0])
    if (offers.length === 0) return this.adoptRule(rules.map(nameOfRule))
    const open = (at: number): Promise<void> => this.show('open', offers[at])
    setUi({ choice: { names: offers.map(({ path = 'Pasted text' }) => path), open } })
  }

  private async show(way: Way, offer: Offer): Promise<void> {
    this.awaitingRule = undefined
    try {
      await this.opener[way](await offer.read(), offer.path && nameOfFile(offer.path))
    } catch (error) {
      if (isAboutRule(error)) this.awaitingRule = offer
      throw error
    }
  }

  private async adoptRule(names: string[]): Promise<void> {
    const { awaitingRule } = this
    if (awaitingRule) {
      await this.show('open', awaitingRule).catch(
        (error) => isAboutRule(error) || Promise.reject(error),
      )
      if (!this.awaitingRule) return
    }
    const name = names.find((each) => !each.endsWith('-shared')) ?? names[0]
    await this.board.setRule(name)
    announce(`The rule is now ${name}. Draw, or open a pattern for it.`)
  }
}

const isAboutRule = (error: unknown): boolean =>
  error instanceof LifeError && error.code.endsWith('-rule')

async function offersIn(source: Source): Promise<Offer[]> {
  if (typeof source === 'string') return [{ read: async () => source }]
  const isZip = (await headOf(source, 2)) === 'PK'
  const paths = isZip ? await listPatterns(source) : []
  if (paths.length === 0)
    return [{ path: source.name, read: async () => (await readImage(source)) ?? source }]
  return paths.map((entry) => ({
    path: entry,
    // The board reads a zip's only pattern itself, off the main thread.
    read: async () =>
      paths.length === 1
        ? source
        : readPattern(source, { entry, ruleFiles: useUi.getState().ruleFiles }),
  }))
}
