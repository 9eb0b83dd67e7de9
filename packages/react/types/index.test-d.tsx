import {
  createBoard,
  EditButton,
  LifeBackdrop,
  LifeBoard,
  LifeProvider,
  ToolButton,
  useBoard,
  useBoardState,
  useCreateBoard,
  type Board,
  type BoardState,
  type LifeError,
  type Pattern,
  type Rect,
  type Tool,
} from 'lifeboard'
import { parsePattern, type LifeError as EngineError } from 'lifeboard/engine'
import { createRef } from 'react'
import { expectTypeOf, test } from 'vitest'

const board = createBoard()

test('a board needs no prop, and takes those of its element', () => [
  <LifeBoard />,
  <LifeBoard ref={createRef<HTMLDivElement>()} className="wide" aria-label="A glider" />,
  <LifeBoard soup={{ seed: 1 }} history={{ memoryLimit: 2 ** 20 }} look={{ shape: 'circle' }} />,
  <LifeBackdrop ref={createRef<HTMLSpanElement>()} text="Ada" />,
])

test('a wrong or missing prop is refused', () => [
  // @ts-expect-error A size is a number.
  <LifeBoard rows="20" />,
  // @ts-expect-error There is no such topology.
  <LifeBoard topology="donut" />,
  // @ts-expect-error There is no such shape.
  <LifeBoard look={{ shape: 'star' }} />,
  // @ts-expect-error Its ref is no canvas.
  <LifeBoard ref={createRef<HTMLCanvasElement>()} />,
  // @ts-expect-error A backdrop has no children.
  <LifeBackdrop>Ada</LifeBackdrop>,
  // @ts-expect-error A provider needs a board.
  <LifeProvider />,
  // @ts-expect-error It needs an action.
  <EditButton />,
  // @ts-expect-error There is no such tool.
  <ToolButton tool="lasso" />,
])

test("a callback's argument is inferred, and onError is the board's and not the DOM's", () => (
  <LifeBoard
    onError={(error) => expectTypeOf(error).toEqualTypeOf<LifeError>()}
    onGeneration={({ population }) => expectTypeOf(population).toBeNumber()}
    onColorModeChange={(mode) => expectTypeOf(mode).toEqualTypeOf<'mono' | 'age' | 'change'>()}
    onClick={(event) => expectTypeOf(event.currentTarget).toExtend<HTMLDivElement>()}
  />
))

test('hooks give a board, or what the selector returns', function useHooks() {
  expectTypeOf(useBoard()).toEqualTypeOf<Board>()
  expectTypeOf(useCreateBoard({ rule: 'HighLife' })).toEqualTypeOf<Board>()
  expectTypeOf(useBoardState((state) => state.selection)).toEqualTypeOf<Rect | null>()
  expectTypeOf(useBoardState(({ tool }) => ({ tool }))).toEqualTypeOf<{ tool: Tool }>()
})

test('commands say whether they are to be awaited, and keep their insides hidden', () => {
  expectTypeOf(board.play).toEqualTypeOf<() => void>()
  expectTypeOf(board.copy).toEqualTypeOf<() => Promise<void>>()
  expectTypeOf(board.getText('macrocell')).toEqualTypeOf<Promise<string>>()
  expectTypeOf(board.getState()).toEqualTypeOf<BoardState>()
  expectTypeOf(board.load).parameter(0).toEqualTypeOf<Pattern | string | Blob | Uint8Array>()
  expectTypeOf(board).not.toHaveProperty('setState')
  // @ts-expect-error There is no such format.
  board.getText('png')
  // @ts-expect-error A cell has a state.
  board.setCells([[0, 0]])
})

test("the engine's patterns and errors are the board's", () => {
  expectTypeOf(parsePattern('o!')).toEqualTypeOf<Pattern>()
  expectTypeOf<EngineError>().toEqualTypeOf<LifeError>()
})
