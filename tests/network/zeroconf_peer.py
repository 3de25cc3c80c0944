"""python-zeroconf as an independent peer: `browse` prints the first room it finds, `advertise IP [NAME]` offers one."""

import json
import socket
import sys
import threading

from zeroconf import ServiceBrowser, ServiceInfo, Zeroconf

SERVICE = "_wuzi._tcp.local."
peer = Zeroconf()

if sys.argv[1] == "browse":
    found = threading.Event()

    def on_change(zeroconf, service_type, name, state_change):
        info = zeroconf.get_service_info(service_type, name)
        if info and not found.is_set():
            txt = {key.decode(): value.decode() for key, value in info.properties.items()}
            print(json.dumps({"addresses": info.parsed_addresses(), "port": info.port, "txt": txt}))
            found.set()

    ServiceBrowser(peer, SERVICE, handlers=[on_change])
    sys.exit(0 if found.wait(30) else "no room was found")

txt = {"v": "1", "name": "厨房", "room": "K7QM"}
address = socket.inet_aton(sys.argv[2])
name = sys.argv[3] if len(sys.argv) > 3 else "Kitchen"
room = ServiceInfo(SERVICE, f"{name}.{SERVICE}", port=4321, properties=txt, server="kitchen.local.", addresses=[address])
# Without asking whether the name is free.
peer.register_service(room, cooperating_responders=True)
threading.Event().wait(120)
