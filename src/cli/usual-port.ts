/** A browser keeps a page's work by its address, so `nemo open` and `npm start` ask for the same port every time. */
export const USUAL_PORT = 4173;

export const PORT_TAKEN = `Port ${USUAL_PORT} is in use, so the page has another address this time, and with it another My work. Stop what uses the port to get your usual work back.`;
