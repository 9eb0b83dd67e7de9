import { useBoardState } from 'lifeboard'
import { create } from 'zustand'
import type { Birth } from './birth'

interface OpenedFind {
  name: string
  birth: Birth
  /** The board's revision when it opened the soup. An edit may change what forms. */
  revision: number
}

const useLastFind = create<OpenedFind | null>(() => null)

export const setOpenedFind = (find: OpenedFind | null): void => useLastFind.setState(find, true)

/** The find whose soup is on the board, unchanged. */
export function useOpenedFind(): OpenedFind | null {
  const find = useLastFind()
  return useBoardState(({ revision }) => revision === find?.revision) ? find : null
}
