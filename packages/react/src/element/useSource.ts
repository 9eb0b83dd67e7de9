import { wrapPattern } from '@engine/formats'
import type { Pattern } from '@engine/pattern'
import { useEffect, useState } from 'react'
import { borrowRunner } from '../load'

interface Source {
  pattern?: Pattern | string
  failure?: string
}

/** Archives have control characters, and text that is not UTF-8 has the mark of a bad byte. */
const NOT_PLAIN_TEXT = /[\0-\x08\ufffd]/ // eslint-disable-line no-control-regex

/** A board reads plain text itself, which spares most pages the worker. */
async function fetchPattern(src: string, signal: AbortSignal): Promise<Pattern | string> {
  const response = await fetch(src, { signal }).catch(() => {
    throw new Error('The server could not be reached, or does not share the file with this site.')
  })
  if (!response.ok) throw new Error(`The server answered ${response.status}.`)
  const file = await response.blob()
  const text = await file.text()
  if (!NOT_PLAIN_TEXT.test(text)) return text
  const runner = await borrowRunner('job', {})
  return wrapPattern(await runner.call('read', file).finally(runner.close))
}

/** The pattern in a file, or else in an element's text. The last file stands until the next has come. */
export function useSource(src?: string, content?: string): Source {
  const [fetched, setFetched] = useState<Source>({})
  useEffect(() => {
    if (!src) return
    const request = new AbortController()
    fetchPattern(src, request.signal)
      .then(
        (pattern): Source => ({ pattern }),
        ({ message }: Error): Source => ({ failure: `“${src}” could not be loaded. ${message}` }),
      )
      .then((source) => request.signal.aborted || setFetched(source))
    return () => request.abort()
  }, [src])
  return src ? fetched : { pattern: content }
}
