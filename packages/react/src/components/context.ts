import { createContext } from 'react'
import type { Board } from '../board/board'

export const BoardContext = createContext<Board | null>(null)
