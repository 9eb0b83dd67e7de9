import { useEffect, useState } from 'react'

/** What a read of storage gives. The last answer stands until a new `read` has its own. */
export function useStored<Value>(read: () => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value>()
  useEffect(() => {
    // Storage answers in order, and the list says so if it refuses.
    read().then(setValue, () => {})
  }, [read])
  return value
}
