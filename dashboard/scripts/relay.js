// The component that is drawn with each redraw. It brings the server's news, and takes our messages.

let component = null;

export default function (drawn) {
  component = drawn;
  dispatchEvent(new Event("news"));
}

// What `session.publish` last sent, if it has sent anything.
export const latestNews = () => component?.data;

export function sendToServer(name, message) {
  component?.setTriggerValue(name, message);
}
