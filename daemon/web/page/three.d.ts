// The daemon serves Debian's three.js as three.js.
export * from "three";
