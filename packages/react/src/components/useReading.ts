import { server } from '#server'
import { mayHavePastes, parseCommonPattern } from '@engine/formats'
import { unwrapPattern, type Pattern, type PatternData } from '@engine/pattern'
import { needsFamilies, type RuleContext } from '@engine/rules'
import { useEffect, useMemo, useState } from 'react'
import { loadFormats } from '../load'

/** A pattern with the code for its rule, or else what was wrong with it. */
export type Reading =
  { pattern: PatternData; families?: RuleContext['families'] } | { error: unknown }

/** Reads a pattern. While that waits for a download, it gives the one before, if that waited too. */
export function useReading(source: Pattern | string): { reading?: Reading; waiting: boolean } {
  const atOnce = useMemo(() => readNow(source), [source])
  const [later, setLater] = useState<{ source: unknown; reading: Reading }>()
  if (atOnce && later) setLater(undefined)
  useEffect(() => {
    if (atOnce) return
    let wanted = true
    readLater(source).then((reading) => wanted && setLater({ source, reading }))
    return () => void (wanted = false)
  }, [source, atOnce])
  return { reading: atOnce ?? later?.reading, waiting: !atOnce && later?.source !== source }
}

function readNow(source: Pattern | string): Reading | undefined {
  try {
    if (server) return { pattern: server.read(source), families: server.families }
    const pattern = typeof source === 'string' ? parseCommonPattern(source) : unwrapPattern(source)
    return pattern && !needsFamilies(pattern) && !mayHavePastes(pattern) ? { pattern } : undefined
  } catch (error) {
    return { error }
  }
}

async function readLater(source: Pattern | string): Promise<Reading> {
  try {
    return await (await loadFormats()).readForPreview(source)
  } catch (error) {
    return { error }
  }
}
