// Defines <life-player> and <life-backdrop>. It is built with Preact in React's place, and needs nothing else.
import boardCss from '../styles/board.css?inline'
import playerCss from '../styles/player.css?inline'
import { BACKDROP, PLAYER } from './attributes'
import { Backdrop } from './Backdrop'
import { define } from './define'
import hostCss from './host.css?inline'
import { Player } from './Player'

export type { LifeBackdropAttributes, LifePlayerAttributes } from './attributes'

define('life-player', PLAYER, Player, hostCss + boardCss + playerCss)
define('life-backdrop', BACKDROP, Backdrop, ':host(:not([hidden])) { display: contents }')
