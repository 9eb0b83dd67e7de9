import { LifeBoard, LifeProvider, useCreateBoard } from 'lifeboard'
import type { ReactElement } from 'react'
import './HeroBackground.css'

export function HeroBackground(): ReactElement {
  const board = useCreateBoard({
    topology: 'torus',
    soup: true,
    cellSize: 12,
    defaultRunning: true,
    onSettle: () => board.randomize().catch(board.report),
  })
  return (
    <section className="hero">
      <LifeProvider board={board}>
        {/* Decoration: hidden from screen readers, and out of reach of Tab and the pointer. */}
        <LifeBoard className="hero-board" aria-hidden tabIndex={undefined} hideNotices />
      </LifeProvider>
      <h1>Simple rules, endless surprises</h1>
    </section>
  )
}
