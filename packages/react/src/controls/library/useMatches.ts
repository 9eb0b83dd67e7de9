import type { Rect } from '@engine/topology'
import { useMemo, useState } from 'react'
import { useBoard } from '../../components/hooks'
import { useLexicon } from '../../components/useLexicon'
import { byShape, shapeIn, type Shape } from './byShape'
import { ENTRIES, withLexicon, type Entry } from './entries'
import { search } from './search'

/** What the library is asked for, and what it has found. */
export interface Matches {
  query: string
  /** Whether the selection is searched for, in place of words. */
  byShape: boolean
  matches: readonly Entry[]
  /** Whether more may yet come. */
  waiting: boolean
  /** Why the Lexicon is missing from them. */
  error?: Error
  type(query: string): void
  /** Searches for the selection. Asked again for the same one, it goes back to browsing. */
  toggleShape(): Promise<void>
}

/** Browsing shows the built-in patterns. The first search brings the Lexicon too. */
export function useMatches(): Matches {
  const board = useBoard()
  const [query, setQuery] = useState('')
  const [asked, ask] = useState<{ selection: Rect; shape?: Shape }>()
  const searching = query.trim() !== '' || asked !== undefined
  const { lexicon, error } = useLexicon(searching)
  const all = useMemo(() => (lexicon ? withLexicon(lexicon) : ENTRIES), [lexicon])
  const matches = useMemo(() => {
    if (asked) return asked.shape ? byShape(all, asked.shape) : []
    return searching ? search(all, query) : ENTRIES
  }, [all, asked, query, searching])
  return {
    query,
    byShape: asked !== undefined,
    matches,
    waiting: searching && ((!lexicon && !error) || (asked !== undefined && !asked.shape)),
    error: searching ? error : undefined,
    type: (query) => (ask(undefined), setQuery(query)),
    async toggleShape() {
      const { selection } = board.getState()
      if (!selection || selection === asked?.selection) return ask(undefined)
      const question = { selection }
      setQuery('')
      ask(question)
      const shape = await shapeIn(board, selection)
      ask((latest) => (latest === question ? { selection, shape } : latest))
    },
  }
}
