import { createContext } from 'react'
import type { Board } from '../board/board'
import type { Labels } from './labels'

export const BoardContext = createContext<Board | null>(null)

/** Only the labels that were replaced. Each part brings its own defaults, and so costs only its own. */
export const LabelsContext = createContext<Labels>({})
