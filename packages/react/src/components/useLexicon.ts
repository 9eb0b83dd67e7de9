import type { LexiconEntry } from '@engine/lexicon'
import { useEffect, useState } from 'react'
import { loadLexicon } from '../load'
import { toLifeError } from '../runner/toLifeError'

/** The Lexicon once it has arrived, or why it has not. It is not fetched until it is wanted. */
export function useLexicon(wanted: boolean): { lexicon?: readonly LexiconEntry[]; error?: Error } {
  const [outcome, setOutcome] = useState({})
  useEffect(() => {
    if (wanted) loadLexicon().then(setOutcome, (cause) => setOutcome({ error: toLifeError(cause) }))
  }, [wanted])
  return outcome
}
