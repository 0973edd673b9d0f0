// PeerJS, as a module of its own: a board asks for it only when a player goes online.
export { Peer } from "peerjs";
