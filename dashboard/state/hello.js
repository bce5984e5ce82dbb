// Hands what the browser kept to each session, with a hello: at the first load, and
// whenever the connection comes back. Until the server has answered, our keys are off, and the first
// page is not shown.
// This comes after the folder's other scripts in one module, and uses their names.

const HELLO_AGAIN_MS = 2000;

let door = null;
let hello = null; // One that the server has not answered.
let helloAgain = null;
let lostTapOn = null;
let isConnected = true;
let isOnItsWay = false; // To the page that an action has led to.

export default function (component) {
  const isFirst = !door;
  door = component;
  if (!isFirst) return;
  const app = document.querySelector(".stApp");
  const watch = { attributeFilter: ["data-test-connection-state"] };
  new MutationObserver(() => connectionIs(app.dataset.testConnectionState)).observe(app, watch);
  if (hasKeptAnything()) sayHello();
  addEventListener("relay", hearTheServer);
  if (window.relay) hearTheServer();
}

function connectionIs(state) {
  if (isConnected === (state === "CONNECTED")) return;
  isConnected = !isConnected;
  leaving = null;
  if (isConnected) sayHello();
  else lostTapOn = letKeysWork(false) ?? lostTapOn;
}

function sayHello() {
  letKeysWork(false);
  hello = { number: Date.now(), views: views(), report: report(), lost: lostTapOn };
  door.setTriggerValue("hello", hello);
}

function hearTheServer() {
  const news = window.relay.data;
  clearTimeout(helloAgain);
  if (hello && news.greeted !== hello.number) {
    helloAgain = setTimeout(() => door.setTriggerValue("hello", hello), HELLO_AGAIN_MS);
    return;
  }
  showThePage();
  if (!isConnected) return;
  hello = null;
  lostTapOn = null;
  drawnPath = location.pathname;
  letKeysWork(true);
  if (news.topic) keepView(news.topic, news.view);
  keepThings(news);
  if (news.goTo && !isOnItsWay) goTo(news.goTo);
  isOnItsWay = Boolean(news.goTo);
}

function showThePage() {
  document.documentElement.toggleAttribute("data-shown", true);
}
