"""A program that holds a seat."""


class Seat:
    def __init__(self, client, token):
        self.client, self.token = client, token
        self.headers = {"Authorization": f"Bearer {token}"}

    @classmethod
    def start(cls, client, scenario="convoy-attack", side="british", opponent="friend"):
        reply = client.post("/api/games", json={"scenario": scenario, "side": side, "opponent": opponent})
        return cls(client, reply.json()["token"])

    def get(self, path=""):
        return self.client.get(f"/api/seat{path}", headers=self.headers)

    def post(self, path, body):
        return self.client.post(f"/api/seat{path}", headers=self.headers, json=body)

    @property
    def view(self):
        return self.get("/view").json()

    def invite(self, side="german"):
        return self.post("/invitations", {"side": side}).json()

    def friend(self):
        return Seat(self.client, self.client.post("/api/invitations/claim", json=self.invite()).json()["token"])

    def move(self):
        return self.post("/orders", self.view["prompt"]["default"])
