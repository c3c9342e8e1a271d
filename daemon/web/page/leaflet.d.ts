// The daemon serves Debian's Leaflet as leaflet.js.
export * from "leaflet";
