import * as life from 'lifeboard'
import { catalog } from 'lifeboard/catalog'
import * as engine from 'lifeboard/engine'
import 'lifeboard/styles.css'
import { createElement as h, StrictMode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot, hydrateRoot } from 'react-dom/client'
import { renderOnServer } from '../server'

const root = createRoot(document.getElementById('root'))
document.body.style.margin = '0'

const render = (element) => flushSync(() => root.render(h(StrictMode, null, element)))
const nextFrames = async (count = 2) => {
  while (count--) await new Promise(requestAnimationFrame)
}

function Expose() {
  Object.assign(window, { board: life.useBoard() })
  return null
}

/** Shows a bare board, and waits until all that its props set going is drawn. */
async function show(props, wrapperStyle = {}, ...children) {
  render(h('div', { style: wrapperStyle }, h(life.LifeBoard, props, h(Expose), ...children)))
  await drawn()
}

/** Puts the server's markup in the page. Returns a function that hydrates it. */
function serve(element) {
  const holder = document.body.appendChild(document.createElement('div'))
  holder.innerHTML = renderOnServer(element)
  return () => void hydrateRoot(holder, element)
}

/** As `show`, from the server's markup. */
async function hydrate(props) {
  serve(h(life.LifeBoard, props, h(Expose)))()
  await drawn()
}

async function drawn() {
  await nextFrames()
  await window.board.getPattern()
  await nextFrames()
}

/** The canvas's colour at a device pixel. */
const pixel = (x, y) => [
  ...document.querySelector('canvas').getContext('2d').getImageData(x, y, 1, 1).data,
]

/** Where the middle of a cell is on the canvas, as a share of its width and height. */
function shareOf(x, y) {
  const { camera, lattice } = window.board.getState()
  const { clientWidth, clientHeight } = document.querySelector('canvas')
  const [dx, dy] = [x + 0.5 - camera.x, y + 0.5 - camera.y]
  const [across, down] = {
    square: [dx, dy],
    hexagonal: [dx - dy / 2, (dy * 7) / 8],
    triangular: [dx, ((dy + ((x + y) % 2 ? 1 : -1) / 6) * 7) / 4],
  }[lattice]
  return [0.5 + (across * camera.zoom) / clientWidth, 0.5 + (down * camera.zoom) / clientHeight]
}

function colorOf(x, y) {
  const { width, height } = document.querySelector('canvas')
  const [across, down] = shareOf(x, y)
  return pixel(Math.floor(across * width), Math.floor(down * height)).slice(0, 3)
}

function pointOf(x, y) {
  const box = document.querySelector('canvas').getBoundingClientRect()
  const [across, down] = shareOf(x, y)
  return { x: box.left + across * box.width, y: box.top + down * box.height }
}

const cells = async () => [...(await window.board.getPattern()).cells()].map(([x, y]) => [x, y])
const rle = (id) => catalog.find((entry) => entry.id === id).rle

Object.assign(window, {
  life,
  engine,
  h,
  render,
  show,
  serve,
  hydrate,
  nextFrames,
  drawn,
  pixel,
  colorOf,
  pointOf,
  cells,
  rle,
})
